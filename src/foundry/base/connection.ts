import { t } from "./i18n";

/** Foundry never answers a request that was on its way when the connection dropped. This fails it instead. */
export function unlessCutOff<Result>(request: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Error(t("Ui.cutOff")));
    game.socket.on("disconnect", giveUp);
    void request.then(resolve, reject).finally(() => game.socket.off("disconnect", giveUp));
  });
}
