// Two Wardroom players behind the interface that every peer has.
import { HIT, MISS, SUNK, WON } from "../lib/rules.js";
import { nameOf, Player, ships } from "./player.js";

const RESULTS = { miss: MISS, hit: HIT, sunk: SUNK };

/** With two servers, one player goes to each. */
export async function openTable(servers, onShot, { rated = false } = {}) {
  let game, turn, started;
  let bySeat = []; // Seat 0 here is whoever fires first.

  const hear = (me, frame) => {
    if (frame.type === "game.event" && frame.event.kind === "fired") {
      turn = frame.next?.turn;
      onShot(bySeat.indexOf(me), frame.next ? RESULTS[frame.event.shots[0].result] : WON);
    } else if (frame.type === "game.event" && frame.next) {
      turn = frame.next.turn;
      bySeat[frame.next.seat === me.seat ? 0 : 1] = me;
      if (bySeat[0] && bySeat[1]) started();
    } else if (frame.type === "game.state" && frame.game !== me.game) {
      game = frame.game;
      me.game = game;
      me.seat = frame.you;
      me.send({ type: "game.place", game, ships: ships() });
    } else if (frame.type === "challenge.offered") {
      me.send({ type: "challenge.accept", challenge: frame.challenge });
    }
  };

  const join = async (server) => {
    const me = await Player.guest(server.port);
    // Signing up would spend the run on hashing passwords.
    if (rated) {
      await servers[0].sql(
        `with promoted as (update player set kind = 'ACCOUNT' where id = $1)
         update session set method = 'PASSWORD' where player_id = $1`,
        [me.id],
      );
    }
    me.onFrame = (frame) => hear(me, frame);
    return me.connect();
  };

  const players = [await join(servers[0]), await join(servers.at(-1))];
  return {
    players,
    gameId: () => game,
    newGame: () =>
      new Promise((resolve) => {
        started = resolve;
        bySeat = [];
        if (game) for (const player of players) player.send({ type: "game.rematch", game });
        else
          players[0].send({
            type: "challenge.create",
            to: players[1].name,
            turnSeconds: 300,
            rated,
          });
      }),
    shoot: (seat, cell) =>
      bySeat[seat].send({ type: "game.fire", game, turn, cells: [nameOf(cell)] }),
    resign: () => players[0].send({ type: "game.resign", game }),
    async recoverMoves() {
      let moves = null;
      players[0].onFrame = (frame) => {
        if (frame.type === "game.state" && frame.game === game) {
          moves = frame.events.filter((event) => event.kind === "fired").length;
        }
      };
      await players[0].connect();
      return moves;
    },
  };
}
