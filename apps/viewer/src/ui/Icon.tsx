import type { ComponentProps } from "preact";

const paths = {
  dice: "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 8.5h.2M15.5 8.5h.2M12 12h.2M8.5 15.5h.2M15.5 15.5h.2",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  back: "M14.5 6l-6 6 6 6",
  forward: "M9.5 6l6 6-6 6",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  close: "M6 6l12 12M18 6L6 18",
  layers: "M12 4l9 5-9 5-9-5zM3 14.5l9 5 9-5",
  search: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5L20 20",
  open: "M3 18V6h6l2 2h8v3M3 18l3-7h16l-3 7z",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  shelf: "M4 20h16M6 20V6h3v14M9 20V4h3.5v16M14.5 8l2.9-.8 3 12.3",
  clock: "M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M12 7.5V12l3 2",
  bin: "M5 7h14M10 7V4.5h4V7M7 7l.8 12.5h8.4L17 7",
  undo: "M9 6L5 10l4 4M5 10h9a4.5 4.5 0 0 1 0 9h-3",
  redo: "M15 6l4 4-4 4M19 10h-9a4.5 4.5 0 0 0 0 9h3",
  paint: "M20 4l-8.5 7 2 2zM11 13.5C7 12 7.5 18 4 19c4 1.5 8-1 7-5.5z",
  raise: "M3 20c5 0 5-6 9-6s4 6 9 6M12 10V3.5M9 6.5l3-3 3 3",
  lower: "M3 14c5 0 5 6 9 6s4-6 9-6M12 4v8M9 9l3 3 3-3",
  smooth: "M3 9l3.5-4 4 5 3.5-5 3.5 5L21 7M3 17c6-3 12 2 18-1",
  claim: "M5 5h3M12 5h3M19 5v3M19 12v3M19 19h-3M12 19H9M5 19v-3M5 12V9",
  select: "M6 4l12 8-5.5 1.5L10 19z",
  found: "M4 12l8-7.5 8 7.5M6.5 10v9.5h11V10M12 12v5M9.5 14.5h5",
  nation: "M6 21V4M6 5h12l-3 4 3 4H6",
  move: "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5",
  raze: "M3 20h18M6 20V6l3-2 1.5 6 2.5 1v4l3-3 2 1v7",
  river: "M8 3c-5 7 7 8 1 18M15 3c-5 7 7 8 1 18",
  dry: "M12 4c3 4 6 7 6 10a6 6 0 0 1-12 0c0-3 3-6 6-10zM4 4l16 16",
  road: "M9 4L4 20M15 4l5 16M12 5v2M12 11v2M12 17v3",
  cut: "M3 12h5M16 12h5M10 8l4 8M14 8l-4 8",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  target: "M6 12a6 6 0 1 0 12 0 6 6 0 1 0-12 0M12 3v4M12 17v4M3 12h4M17 12h4M12 12h.1",
  journal: "M12 6C9.5 4.5 6 4.5 3.5 5.5v13c2.5-1 6-1 8.5.5 2.5-1.5 6-1.5 8.5-.5v-13C18 4.5 14.5 4.5 12 6zM12 6v13",
  haste: "M4 6l7 6-7 6zM13 6l7 6-7 6z",
  leave: "M10 4H5v16h5M15 8l4 4-4 4M19 12H9",
  gate: "M4 20V5h3v2.5h3.5V5h3v2.5H17V5h3v15zM9.5 20v-4.5a2.5 2.5 0 0 1 5 0V20",
};

export function Icon({ name }: { name: keyof typeof paths }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}

type IconButtonProps = Omit<ComponentProps<"button">, "icon"> & { icon: keyof typeof paths; label: string };

export function IconButton({ icon, label, ...rest }: IconButtonProps) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
