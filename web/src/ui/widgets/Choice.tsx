// A row of tiles, of which one is chosen: radio buttons in a game's clothes.

import type { ComponentChildren, VNode } from "preact";
import "./choice.css";

interface ChoiceProps<Value> {
  legend: string;
  /** Names the group, for the form and for the style sheet. */
  kind: string;
  values: readonly Value[];
  value: Value;
  disabled?: boolean;
  /** Whether one value cannot be chosen. */
  isShut?(value: Value): boolean;
  onChange(value: NoInfer<Value>): void;
  children(value: Value): ComponentChildren;
}

export function Choice<Value extends string | number>(props: ChoiceProps<Value>): VNode {
  return (
    <fieldset class={`choice ${props.kind}`} disabled={props.disabled}>
      <legend>{props.legend}</legend>
      {props.values.map((value) => (
        <label key={value} class={value === props.value ? "chosen" : undefined}>
          <input
            type="radio"
            name={props.kind}
            checked={value === props.value}
            disabled={props.isShut?.(value)}
            onChange={() => props.onChange(value)}
          />
          {props.children(value)}
        </label>
      ))}
    </fieldset>
  );
}
