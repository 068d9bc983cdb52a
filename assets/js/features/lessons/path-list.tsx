// The whole path, with what is done and what is next.

import { useEffect, useRef } from "preact/hooks";
import { go } from "../../shell/navigation.ts";
import { Button } from "../../ui/button.tsx";
import { closeDialog, Dialog } from "../../ui/dialog.tsx";
import { t } from "./messages/index.ts";
import { CHAPTERS, LESSONS } from "./path/index.ts";
import { isDone } from "./progress.ts";
import { dueLesson, lessonsDone, openLesson, place, progress } from "./store.ts";

export function PathList() {
  const [open, due] = [place.value.lesson, dueLesson()];
  const { done, total } = lessonsDone();
  const list = useRef<HTMLDivElement>(null);
  // Only the list scrolls. On a phone, scrollIntoView would take the page away from the board.
  useEffect(() => {
    const row = list.current?.querySelector<HTMLElement>(`[data-lesson="${open.id}"]`);
    if (row) list.current?.scrollTo(0, row.offsetTop - list.current.clientHeight / 3);
  }, [open]);
  return (
    <div class="path">
      <p>
        {t("progress", { done, total })} <progress value={done / total} aria-hidden="true" />
      </p>
      <div ref={list}>
        {CHAPTERS.map(({ id, lessons }) => (
          <div key={id}>
            <h2>{t(`${id}.chapter`)}</h2>
            <ol class="rows">
              {lessons.map((lesson) => (
                <li key={lesson.id}>
                  <button
                    type="button"
                    data-lesson={lesson.id}
                    aria-pressed={lesson === open}
                    onClick={() => {
                      closeDialog();
                      openLesson(lesson.id);
                    }}
                  >
                    <small>{LESSONS.indexOf(lesson) + 1}</small> {t(`${lesson.id}.name`)}{" "}
                    {isDone(progress.current.value, lesson.id) && (
                      <b role="img" aria-label={t("done")}>
                        ✓
                      </b>
                    )}
                    {lesson === due && <b>{t("upNext")}</b>}
                  </button>
                </li>
              ))}
            </ol>
          </div>
        ))}
        <ol class="rows">
          <li>
            <button type="button" onClick={() => go("learn")}>
              <small aria-hidden="true">★</small> {t("finale")} {!due && <b>{t("upNext")}</b>}
            </button>
          </li>
        </ol>
      </div>
    </div>
  );
}

export function PathDialog() {
  return (
    <Dialog title={t("allLessons")}>
      <PathList />
      <div class="dialog-buttons">
        <Button action={{ label: t("close"), run: closeDialog }} />
      </div>
    </Dialog>
  );
}
