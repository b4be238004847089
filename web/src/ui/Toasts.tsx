import { shownToast } from "./toast";
import "./Toasts.css";

/** Rendered by the app, and again by each dialog, since nothing outside one can lie over it. */
export function Toasts() {
  const text = shownToast.value;
  return (
    <div class="toasts" role="status">
      {text && <p key={text}>{text}</p>}
    </div>
  );
}
