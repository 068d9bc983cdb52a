import { numberedLevel } from "../../game/levels.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { LEVELS } from "../../game/schema.ts";
import { Select, Switch, type SwitchProps } from "../../ui/fields.tsx";
import { t } from "../messages/index.ts";
import { changeSettings, settings, THEMES, THINK_TIMES_MS } from "../settings.ts";

const SWITCHES = ["heatmap", "threats", "moveNumbers", "sound"] as const;

export function SettingsTab({ unused = [], own = [] }: { unused?: string[]; own?: SwitchProps[] }) {
  const { thinkTimeMs, coachLevel, theme, workers } = settings.value;
  const mostWorkers = Math.max(navigator.hardwareConcurrency || 1, workers);
  return (
    <div class="settings">
      <Select
        label={t("thinkTime")}
        value={thinkTimeMs}
        options={THINK_TIMES_MS}
        name={(timeMs) => gameT("seconds", { seconds: timeMs / 1000 })}
        onChange={(thinkTimeMs) => changeSettings({ thinkTimeMs })}
      />
      {!unused.includes("coachLevel") && (
        <Select
          label={t("coachLevel")}
          value={coachLevel}
          options={[0, ...LEVELS]}
          name={(level) => (level === 0 ? t("followsPlayer") : numberedLevel(level))}
          onChange={(coachLevel) => changeSettings({ coachLevel })}
        />
      )}
      {own.map((props) => (
        <Switch key={props.label} {...props} />
      ))}
      {SWITCHES.filter((name) => !unused.includes(name)).map((name) => (
        <Switch
          key={name}
          label={t(name)}
          checked={settings.value[name]}
          onChange={(isOn) => changeSettings({ [name]: isOn })}
        />
      ))}
      <Select
        label={t("theme")}
        value={theme}
        options={THEMES}
        name={t}
        onChange={(theme) => changeSettings({ theme })}
      />
      <Select
        label={t("workers")}
        value={workers}
        options={Array.from({ length: mostWorkers + 1 }, (_, count) => count)}
        name={(count) => (count === 0 ? t("auto") : String(count))}
        onChange={(workers) => changeSettings({ workers })}
      />
    </div>
  );
}
