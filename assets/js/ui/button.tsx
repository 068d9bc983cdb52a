import { Icon, type IconName } from "./icon.tsx";

/** Something that the player can do. It shows as a button, or as a row of a menu. */
export interface Action {
  /** Tells it from its neighbours, so that it keeps the focus while its label changes. */
  id: string;
  label: string;
  run(): void;
  icon?: IconName;
  /** True unless stated. */
  enabled?: boolean;
  primary?: boolean;
  /** Set on an action that switches something on and off. */
  pressed?: boolean;
  /** Whether a double click runs it twice, as suits stepping through a game. */
  repeats?: boolean;
}

/** A disabled button can still take the focus, so that the keyboard never loses its place. */
export function Button({ action, quiet }: { action: Omit<Action, "id">; quiet?: boolean }) {
  const { label, run, icon, enabled = true, primary, pressed, repeats } = action;
  return (
    <button
      type="button"
      class={primary && enabled ? "button primary" : quiet ? "button quiet" : "button"}
      aria-disabled={!enabled}
      aria-pressed={pressed}
      data-repeats={repeats || undefined}
      onClick={() => enabled && run()}
    >
      {icon && <Icon name={icon} />}
      <span>{label}</span>
    </button>
  );
}
