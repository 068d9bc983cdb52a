import { defineMessages } from "../../../i18n/messages.ts";
import en from "./en.json" with { type: "json" };
import zhHans from "./zh-Hans.json" with { type: "json" };

export const t = defineMessages({ en, "zh-Hans": zhHans });
