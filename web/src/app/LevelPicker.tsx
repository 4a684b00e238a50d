import { LEVELS, type Level, levelName } from "../table/levels/levels";
import { Icon } from "../ui/Icon";
import { PillSelect } from "../ui/PillSelect";
import { t } from "./text";

/** Which bot the home screen's games are played against. */
export function LevelPicker({ level, onChange }: { level: Level; onChange(level: Level): void }) {
  return (
    <PillSelect
      icon={<Icon name="bot" size={20} />}
      aria-label={t("lobby:home.level")}
      value={level}
      onChange={(event) => onChange(event.target.value as Level)}
    >
      {LEVELS.map((one) => (
        <option key={one} value={one}>
          {levelName(one)}
        </option>
      ))}
    </PillSelect>
  );
}
