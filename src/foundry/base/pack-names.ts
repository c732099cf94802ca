/** A compendium comes in every language: `traits` in English, and `traits-fr` in French. */
export function packName(subject: string, language: string): string {
  return language === "en" ? subject : `${subject}-${language}`;
}

export function readPackName(name: string): { subject: string; language: string } {
  const [subject = "", ...language] = name.split("-");
  return { subject, language: language.join("-") || "en" };
}
