import type { ComponentChildren } from "preact";
import { IconButton } from "./Icon";

interface MessageProps {
  tone: "news" | "glad" | "grave" | "asking" | "error";
  text: string;
  close?: () => void;
  closeLabel?: string;
  /** Buttons. */
  children?: ComponentChildren;
}

export function Message({ tone, text, close, closeLabel = "Dismiss", children }: MessageProps) {
  return (
    <div class={`card message ${tone}`} role={tone === "error" ? "alert" : "status"}>
      <div class="message-body">
        <p>{text}</p>
        {children && <div class="actions">{children}</div>}
      </div>
      {close && <IconButton icon="close" label={closeLabel} onClick={close} />}
    </div>
  );
}
