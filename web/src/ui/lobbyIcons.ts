/** Icons that only the lobby and its forms use. Those in `Icon.tsx` count towards every first visit. */

export const PENCIL = "M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5";
export const SHARE = "M12 15V4M8 7.5L12 4l4 3.5M7 11H5v9h14v-9h-2";
export const SHUFFLE = "M3 7h3c5 0 6 10 11 10h4M3 17h3c5 0 6-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3";
export const ORDER = "M8 19V5M4.5 8.5L8 5l3.5 3.5M16 5v14M12.5 15.5L16 19l3.5-3.5";
export const UP = "M5 15l7-7 7 7";
export const UNLOCKED = "M6 11h12v9H6zM8.5 11V7a3.5 3.5 0 016.8-1.2";
