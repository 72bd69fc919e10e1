import { FitAddon } from "@xterm/addon-fit";
import { Terminal } from "@xterm/xterm";
import { RotateCcw } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { pass } from "../api/sign-in.ts";
import { Button } from "../ui/form.tsx";
import { Page } from "../ui/page.tsx";
import { Badge } from "../ui/text.tsx";

const RETRY_MS = 1000;

/** Why a socket closed, for the causes that trying again by itself would not mend. */
const ENDINGS: Record<number, string> = { 4409: "Open in another tab", 4410: "Hermes has exited" };
const endingOf = (code: number): string | undefined =>
  ENDINGS[code] ?? (code >= 4000 || code === 1011 ? "Not available" : undefined);

/** What a phone's keyboard lacks. */
const KEYS = { Esc: "\x1b", Tab: "\t", "Ctrl-C": "\x03", Up: "\x1b[A", Down: "\x1b[B" };

/** The name under which the dashboard keeps this browser's TUI. */
function attachId(): string {
  const id = localStorage.getItem("terminal") ?? crypto.randomUUID();
  localStorage.setItem("terminal", id);
  return id;
}

/** xterm.js has no option for a nonce, and makes its style sheets while it opens. */
function openWithNonce(terminal: Terminal, parent: HTMLElement): void {
  const { nonce } = document.querySelector("meta[name=style-nonce]") as HTMLElement;
  const create = document.createElement;
  document.createElement = (tag: string) => Object.assign(create.call(document, tag), tag === "style" && { nonce });
  try {
    terminal.open(parent);
  } finally {
    document.createElement = create;
  }
}

/** xterm.js does not scroll by touch. A drag moves its scrollback, or reaches a full-screen TUI as turns of a wheel. */
function scrollByTouch(terminal: Terminal): void {
  const screen = terminal.element as HTMLElement;
  let lastY = 0;
  screen.addEventListener("pointerdown", ({ clientY }) => {
    lastY = clientY;
  });
  screen.addEventListener("pointermove", ({ pointerType, clientX, clientY }) => {
    const rowHeight = screen.clientHeight / terminal.rows;
    const rows = pointerType === "touch" ? Math.trunc((lastY - clientY) / rowHeight) : 0;
    lastY -= rows * rowHeight;
    if (terminal.buffer.active.type === "normal" && terminal.modes.mouseTrackingMode === "none")
      return terminal.scrollLines(rows);
    const turn = { deltaY: Math.sign(rows), deltaMode: WheelEvent.DOM_DELTA_LINE, clientX, clientY, cancelable: true };
    for (let row = 0; row < Math.abs(rows); row++) screen.dispatchEvent(new WheelEvent("wheel", turn));
  });
}

/** A phone's tab bar has no link to this page, so there the focus goes to its first. */
function leaveTerminal(): void {
  const links = ["nav [aria-current=page]", "nav a"].map((link) => document.querySelector<HTMLElement>(link));
  links.find((link) => link?.checkVisibility())?.focus();
}

interface Attachment {
  terminal: Terminal;
  connect(): void;
  close(): void;
}

type State = "Connecting" | "Connected" | { ending: string };

function attach(parent: HTMLElement, onState: (state: State) => void): Attachment {
  const { fontFamily, backgroundColor: background } = getComputedStyle(parent);
  const terminal = new Terminal({ fontFamily, fontSize: 13, theme: { background }, minimumContrastRatio: 4.5 });
  const fit = new FitAddon();
  let socket: WebSocket;
  let retry: number | undefined;
  const send = (text: string): void => (socket.readyState === WebSocket.OPEN ? socket.send(text) : undefined);
  const sendSize = (): void => send(`\x1b[RESIZE:${terminal.cols};${terminal.rows}]`);

  function connect(): void {
    onState("Connecting");
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/v1/terminal?attach=${attachId()}`, pass());
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      // The dashboard sends the whole screen again.
      terminal.reset();
      sendSize();
    };
    socket.onmessage = ({ data }) => {
      onState("Connected");
      terminal.write(typeof data === "string" ? data : new Uint8Array(data));
    };
    socket.onclose = ({ code }) => {
      const ending = endingOf(code);
      onState(ending ? { ending } : "Connecting");
      if (!ending) retry = window.setTimeout(connect, RETRY_MS);
    };
  }

  terminal.loadAddon(fit);
  openWithNonce(terminal, parent);
  scrollByTouch(terminal);
  connect();
  terminal.onData(send);
  terminal.onResize(sendSize);
  // Shift-Escape is the keyboard's way out.
  terminal.attachCustomKeyEventHandler(({ key, shiftKey }) => {
    if (key === "Escape" && shiftKey) leaveTerminal();
    return !(key === "Escape" && shiftKey);
  });
  terminal.focus();
  const observer = new ResizeObserver(() => fit.fit());
  observer.observe(parent);

  function close(): void {
    observer.disconnect();
    clearTimeout(retry);
    socket.onclose = null;
    socket.close();
    terminal.dispose();
  }
  return { terminal, connect, close };
}

export default function TerminalPage(): ReactNode {
  const screen = useRef<HTMLDivElement>(null);
  const attachment = useRef<Attachment>(undefined);
  const [state, setState] = useState<State>("Connecting");
  useEffect(() => {
    attachment.current = attach(screen.current as HTMLElement, setState);
    return attachment.current.close;
  }, []);
  const actions =
    typeof state === "string" ? (
      <>
        <span className="meta keyboard-only">Shift-Esc leaves the terminal</span>
        <Badge tone={state === "Connected" ? "good" : "busy"}>{state}</Badge>
      </>
    ) : (
      <>
        <Badge tone="bad">{state.ending}</Badge>
        <Button icon={RotateCcw} onClick={() => attachment.current?.connect()}>
          Reconnect
        </Button>
      </>
    );
  return (
    <Page title="Terminal" actions={actions}>
      <div className="tui">
        <div ref={screen} />
      </div>
      <div className="toolbar narrow-only">
        {Object.entries(KEYS).map(([name, code]) => (
          <Button
            key={name}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => attachment.current?.terminal.input(code)}
          >
            {name}
          </Button>
        ))}
      </div>
    </Page>
  );
}
