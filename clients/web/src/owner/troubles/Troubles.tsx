import "./strings";
import { phrase } from "../../i18n/phrase";
import type { Status } from "../api";

/** Whatever stops play, or soon will. */
export function Troubles({ status }: { status: Status }) {
  return (
    <>
      {status.troubles?.map((trouble) => (
        <p key={trouble.text} class="owner-warning" role="alert">
          {phrase(trouble)}
        </p>
      ))}
    </>
  );
}
