// The ways in for games from elsewhere: the file chooser, a drop, a paste and a link.

import "./style.css";
import type { Feature } from "../../shell/feature.ts";
import { showDetails } from "./details-dialog.tsx";
import { listenForFiles } from "./input.ts";
import { listenForLinks } from "./links.tsx";
import { t } from "./messages/index.ts";

export { chooseFiles } from "./input.ts";
export { OpenDialog } from "./open-dialog.tsx";
export { t as filesT };

export const feature: Feature = {
  start() {
    listenForFiles();
    listenForLinks();
  },
  menu(_, activity) {
    return activity === "analysis"
      ? [{ id: "details", label: t("details"), run: showDetails }]
      : [];
  },
};
