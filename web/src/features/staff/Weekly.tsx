// Sets the hour of the weekly tournament, or stops it.

import { operatorText } from "virtual:text/operator";
import type { VNode } from "preact";
import type { components } from "../../platform/api/schema";
import { language } from "../../platform/language/catalogue";
import { LANGUAGES } from "../../platform/language/languages";
import { addresses } from "../../platform/navigation/addresses";
import type { Task } from "./actions";
import { SettingForm } from "./SettingForm";

const DAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

interface WeeklyProps {
  weekly: components["schemas"]["SiteSettings"]["weekly"];
  onTask(task: Task): void;
  onDone(): void;
}

/** 2024 began on a Monday. */
function dayName(index: number): string {
  const { locale } = LANGUAGES[language.value];
  return new Date(2024, 0, 1 + index).toLocaleDateString(locale, { weekday: "long" });
}

export function Weekly({ weekly, onTask, onDone }: WeeklyProps): VNode {
  const { weekly: words, actions } = operatorText();
  const ownZone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const [day = "friday", time = "20:00", zone = ownZone] = weekly?.when.split(" ") ?? [];
  return (
    <details class="card panel">
      <summary>{words.title}</summary>
      {weekly ? (
        <a href={addresses.tournament(weekly.next)}>
          {words.next({ at: new Date(weekly.next_at) })}
        </a>
      ) : (
        <p class="muted">{words.none}</p>
      )}
      <SettingForm
        action="set-weekly"
        read={(field) => ({ text: ["day", "time", "zone"].map(field).join(" ") })}
        whenInvalid={words.unknownZone({ example: "Asia/Dhaka" })}
        onDone={onDone}
      >
        <label>
          {words.day}
          <select name="day">
            {DAYS.map((code, index) => (
              <option key={code} value={code} selected={code === day}>
                {dayName(index)}
              </option>
            ))}
          </select>
        </label>
        <label>
          {words.time}
          <input type="time" name="time" defaultValue={time} required />
        </label>
        <label>
          {words.zone}
          <input type="text" name="zone" defaultValue={zone} spellcheck={false} required />
        </label>
      </SettingForm>
      {weekly && (
        <div class="buttons">
          <button
            type="button"
            class="button small"
            onClick={() => onTask({ action: "clear-weekly" })}
          >
            {actions["clear-weekly"]}
          </button>
        </div>
      )}
    </details>
  );
}
