import type { CodeLanguage } from "#checker";
import { LANGUAGES } from "../languages";
import { words } from "../text";

interface Props<Language> {
  languages: Language[];
  chosen: Language;
  onChoose: (language: Language) => void;
}

export function LanguageChoice<Language extends CodeLanguage>({
  languages,
  chosen,
  onChoose,
}: Props<Language>) {
  return (
    <select
      aria-label={words.value.language}
      value={chosen}
      onChange={(event) => onChoose(event.currentTarget.value as Language)}
    >
      {languages.map((code) => (
        <option key={code} value={code}>
          {LANGUAGES[code].name}
        </option>
      ))}
    </select>
  );
}
