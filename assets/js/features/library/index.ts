// The library: the list of every game, with backups.

import "./style.css";
import type { Feature } from "../../shell/feature.ts";
import { t } from "./messages/index.ts";
import { LibraryPage } from "./page.tsx";

export const feature: Feature = {
  activities: [{ id: "library", title: () => t("library"), Page: LibraryPage }],
};
