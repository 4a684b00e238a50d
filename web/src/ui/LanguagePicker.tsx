import { useEffect, useRef, useState } from "react";
import { recover } from "../browser/onDemand";
import { chooseLanguage, currentLanguage, LANGUAGES, t } from "../locales";
import { PillSelect } from "./PillSelect";

const GLOBE = "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z";
const SPINNER = "M12 3a9 9 0 109 9";

/** A change mounts the page afresh, so the new picker takes back the focus that the old one had. */
let justChosen = false;

export function LanguagePicker() {
  const [chosen, setChosen] = useState(currentLanguage);
  const select = useRef<HTMLSelectElement>(null);
  const coming = chosen !== currentLanguage();

  useEffect(() => {
    if (justChosen) select.current?.focus({ preventScroll: true });
    justChosen = false;
  }, []);

  function choose(tag: string) {
    justChosen = true;
    setChosen(tag);
    chooseLanguage(tag).catch(recover);
  }

  return (
    <PillSelect
      ref={select}
      icon={
        <svg
          viewBox="0 0 24 24"
          width={18}
          fill="none"
          stroke="currentColor"
          strokeWidth={1.8}
          aria-hidden="true"
        >
          <path d={coming ? SPINNER : GLOBE} />
        </svg>
      }
      aria-busy={coming}
      aria-label={t("text:language")}
      value={chosen}
      onChange={(event) => choose(event.target.value)}
    >
      {Object.entries(LANGUAGES).map(([tag, name]) => (
        <option key={tag} value={tag} lang={tag}>
          {name}
        </option>
      ))}
    </PillSelect>
  );
}
