import { followLink } from "../../shell/navigation.ts";
import { openFiles } from "./opening.tsx";

/** A page that has no chooser in its document loses the choice in some browsers. */
let chooser: HTMLInputElement | undefined;

export function chooseFiles(): void {
  chooser?.click();
}

export function openText(text: string): void {
  if (text.trim() && !followLink(text)) openFiles([new File([text], "")]);
}

export function listenForFiles(): void {
  const input = document.body.appendChild(document.createElement("input"));
  chooser = Object.assign(input, {
    type: "file",
    id: "file-chooser",
    multiple: true,
    hidden: true,
  });
  input.addEventListener("change", () => {
    openFiles([...(input.files ?? [])]);
    input.value = "";
  });
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  // One of the page's own links may be dragged by a slip of the mouse.
  let isOwnDrag = false;
  document.addEventListener("dragstart", () => (isOwnDrag = true));
  document.addEventListener("dragend", () => (isOwnDrag = false));
  document.addEventListener("drop", (event) => {
    if (isOwnDrag && !isInField(event)) event.preventDefault();
    else receive(event, event.dataTransfer);
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
}

/** A field keeps the text that is pasted or dropped into it. */
function receive(event: Event, data: DataTransfer | null): void {
  const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain") ?? ""];
  // A word processor copies a picture of the text along with the text.
  const isText = text !== "" && files.every(({ type }) => type.startsWith("image/"));
  if (isText && isInField(event)) return;
  event.preventDefault();
  if (isText) openText(text);
  else openFiles(files);
}

function isInField({ target }: Event): boolean {
  return target instanceof Element && target.matches("input, textarea");
}
