import { game } from "./game";

const PLACEHOLDER = "icons/svg/video.svg";

export class VideoHelper {
  static hasVideoExtension(src: string): boolean {
    return /\.(m4v|mp4|ogv|webm)(\?.*)?$/i.test(src);
  }

  /** Foundry draws it with the canvas's renderer, so without a canvas there is only a placeholder. */
  createThumbnail(src: string, { width = 100, height = 100 } = {}): Promise<string> {
    if (game.settings.get("core", "noCanvas")) return Promise.resolve(PLACEHOLDER);
    const video = Object.assign(document.createElement("video"), { muted: true });
    return new Promise((resolve, reject) => {
      video.onerror = () => reject(new Error(`The video ${src} could not be loaded.`));
      // A frame can be drawn for certain only after a seek.
      video.onloadeddata = () => (video.currentTime = 0);
      video.onseeked = () => {
        const frame = Object.assign(document.createElement("canvas"), { width, height });
        frame.getContext("2d")?.drawImage(video, 0, 0, width, height);
        resolve(frame.toDataURL());
      };
      video.src = src;
    });
  }
}
