import { useLayoutEffect, useRef } from "preact/hooks";
import { type Action, Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Menu } from "../../ui/menu.tsx";
import { t } from "../messages/index.ts";

export function ActionBar({ actions, menu }: { actions: Action[]; menu: Action[] }) {
  const bar = useRef<HTMLDivElement>(null);
  // If the button with the focus goes, the keyboard stays in the bar.
  const hadFocus = bar.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) {
      bar.current?.querySelector("button")?.focus();
    }
  });
  return (
    <div class="actions" ref={bar}>
      {actions.map((action) => (
        <Button key={action.id} action={action} />
      ))}
      <button type="button" class="button" popovertarget="more">
        <Icon name="more" />
        <span>{t("more")}</span>
      </button>
      <Menu id="more" actions={menu} />
    </div>
  );
}
