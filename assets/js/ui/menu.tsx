import { type Action, Button } from "./button.tsx";

/** For a click inside a popover. */
export function closeMenu({ currentTarget }: { currentTarget: HTMLElement }): void {
  if (currentTarget.matches(":popover-open")) currentTarget.hidePopover();
}

/** A popover of actions, which a button opens by naming `id` as its `popovertarget`. */
export function Menu({ id, actions }: { id: string; actions: Action[] }) {
  return (
    <div id={id} class="menu" popover="auto" onClickCapture={closeMenu}>
      {actions.map((action) => (
        <Button key={action.id} action={{ ...action, icon: undefined, primary: false }} quiet />
      ))}
    </div>
  );
}
