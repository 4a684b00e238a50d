import { useEffect, useRef, useState } from "react";
import { recover } from "../browser/onDemand";
import { chooseLanguage, currentLanguage, LANGUAGES, t } from "../locales";
import { Icon } from "./Icon";
import { PillSelect } from "./PillSelect";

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
      icon={<Icon name={coming ? "spinner" : "globe"} size={18} weight={1.8} />}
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
