import { openFiles } from "./opening.tsx";

/** A page that has no chooser in its document loses the choice in some browsers. */
let chooser: HTMLInputElement | undefined;

export function chooseFiles(): void {
  chooser?.click();
}

export function openText(text: string): void {
  if (text.trim()) openFiles([new File([text], "")]);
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
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
}

/** A field keeps the text that is pasted or dropped into it. */
function receive(event: Event, data: DataTransfer | null): void {
  const isField = event.target instanceof Element && event.target.matches("input, textarea");
  const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain") ?? ""];
  // A word processor copies a picture of the text along with the text.
  const isText = text !== "" && files.every(({ type }) => type.startsWith("image/"));
  if (isText && isField) return;
  event.preventDefault();
  if (isText) openText(text);
  else openFiles(files);
}
