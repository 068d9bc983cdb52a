import { type Action, Button } from "./button.tsx";

/** Between a menu and its button, and between a menu and the window's edge. */
const GAP_PX = 4;

/** For a click inside a popover. */
export function closeMenu({ currentTarget }: { currentTarget: HTMLElement }): void {
  currentTarget.closest<HTMLElement>(":popover-open")?.hidePopover();
}

/** A popover of actions, which a button opens by naming `id` as its `popovertarget`. */
export function Menu({ id, actions }: { id: string; actions: Action[] }) {
  return (
    <div id={id} class="menu" popover="auto" onBeforeToggle={place} onClickCapture={closeMenu}>
      {actions.map((action) => (
        <Button key={action.id} action={{ ...action, icon: undefined, primary: false }} quiet />
      ))}
    </div>
  );
}

/** Puts a menu against its button, on the side that has more room. Older browsers lack CSS anchors. */
function place({ currentTarget: menu }: { currentTarget: HTMLElement }): void {
  const button = document.querySelector(`[popovertarget="${menu.id}"]`)?.getBoundingClientRect();
  if (!button) return;
  const [above, below] = [button.top, innerHeight - button.bottom];
  const right = Math.max(document.documentElement.clientWidth - button.right, GAP_PX);
  menu.style.inset =
    below > above
      ? `${button.bottom + GAP_PX}px ${right}px auto auto`
      : `auto ${right}px ${innerHeight - button.top + GAP_PX}px auto`;
  menu.style.maxHeight = `${Math.max(above, below) - 2 * GAP_PX}px`;
}
