// The controls beside the handheld: the board, the second handheld and the cable.
// The first two are kept in the page's address, so that a reload or a bookmark brings them back.

import { BOARD_NAMES, type BoardName, BOARDS } from "../boards";
import type { Controls } from "./controls";
import type { Desk } from "./desk";
import { find } from "./dom";
import { fit } from "./fit";

const boardList = find<HTMLSelectElement>("#board");
const second = find<HTMLInputElement>("#second");
const cable = find<HTMLButtonElement>("#cable");

export function chosenBoard(): BoardName {
  const name = new URLSearchParams(location.search).get("board")?.toLowerCase();
  return BOARD_NAMES.find((known) => known === name) ?? BOARD_NAMES[0];
}

function showCable(desk: Desk): void {
  const fits = desk.units[0].device.board.wiring.link !== undefined;
  cable.hidden = !desk.cable || !fits;
  find("#no-link").hidden = !desk.cable || fits;
  cable.ariaPressed = String(desk.cable?.plugged);
  find("span", cable).textContent = desk.cable?.plugged ? "Pull the cable" : "Plug it in";
}

function show(desk: Desk): void {
  const [first, ...others] = desk.units.map((unit) => unit.element);
  find("#units").replaceChildren(first, cable, ...others);
  const { width, height } = desk.units[0].canvas;
  find("#panel-size").textContent = `${width} × ${height}`;
  showCable(desk);
  fit(desk.units);
  const query = new URLSearchParams();
  if (boardList.value !== BOARD_NAMES[0]) query.set("board", boardList.value);
  if (second.checked) query.set("handhelds", "2");
  history.replaceState(null, "", query.size > 0 ? `?${query}` : location.pathname);
}

export function connectOptions(desk: Desk, controls: Controls, signal: AbortSignal): void {
  boardList.replaceChildren(...BOARD_NAMES.map((name) => new Option(BOARDS[name].wiring.title, name)));
  boardList.value = chosenBoard();
  second.checked = new URLSearchParams(location.search).get("handhelds") === "2";
  if (second.checked) desk.showSecond(true);
  show(desk);

  function onChange(element: HTMLElement, change: () => void): void {
    const listener = (): void => {
      controls.letGoOfAll();
      change();
      show(desk);
    };
    element.addEventListener("change", listener, { signal });
  }
  onChange(boardList, () => desk.changeBoard(boardList.value as BoardName));
  onChange(second, () => desk.showSecond(second.checked));

  cable.onclick = () => {
    if (desk.cable?.plugged) desk.cable.pull();
    else desk.cable?.plug();
    showCable(desk);
  };
  addEventListener("resize", () => fit(desk.units), { signal });
}
