/** What the server sends on the socket, apart from its answers to commands. */
import type { Challenge, Frames } from "./generated";

export type { Lobby as LobbyLists } from "./generated";

export type Frame = Frames[keyof Frames];
export type EventFrame = Frames["game.event"];

// The client keeps these without their durations, which it turns into times of its own clock.
export type GameSnapshot = Omit<Frames["game.state"], "type" | "remainingMs" | "setBack">;
export type ChallengeOffer = Omit<Challenge, "remainingMs">;
export type QueueTicket = Omit<Frames["queue.state"], "type" | "waitedMs">;
