import { useEffect, useRef, useState } from "preact/hooks";
import { fetchQr } from "../../api/server";
import { t } from "../../lib/messages";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/toast";
import "./Share.css";

export function QrCode({ link, label }: { link: string; label: string }) {
  const [image, setImage] = useState<string>();
  useEffect(() => {
    // The link is always shown beside it, so a code that fails to load is only left blank.
    fetchQr(link).then(setImage, () => setImage(undefined));
  }, [link]);
  return <span class="qr">{image && <img src={image} alt={label} />}</span>;
}

export function CopyLink({ link, label }: { link: string; label: string }) {
  const input = useRef<HTMLInputElement>(null);
  function copy() {
    // The clipboard API is withheld over plain HTTP; this older way works everywhere.
    input.current?.select();
    toast(document.execCommand("copy") ? t("invite-copied") : t("invite-selected"));
  }
  return (
    <div class="copy-link">
      <input ref={input} class="input grow" dir="auto" readOnly value={link} aria-label={label} />
      <Button icon="copy" onClick={copy}>
        {t("invite-copy")}
      </Button>
    </div>
  );
}

export function PrivateLink({ link }: { link: string }) {
  const panel = useRef<HTMLDivElement>(null);
  // It appears at the foot of a dialog, which on a phone is out of sight.
  useEffect(() => void panel.current?.scrollIntoView(), []);
  return (
    <div ref={panel} class="stack private-link">
      <QrCode link={link} label={t("private-link-qr-label")} />
      <CopyLink link={link} label={t("private-link-label")} />
      <p class="muted">{t("private-link-warning")}</p>
    </div>
  );
}
