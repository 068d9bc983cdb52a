import { defineMessages } from "../../../i18n/messages.ts";
import en from "./en.json" with { type: "json" };

export const t = defineMessages("features/more-games", en);
