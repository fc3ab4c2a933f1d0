/**
 * Records traffic as conversations, and replays them against a later server.
 *
 * <p>A conversation is a file with one step a line. A step says what a program did ({@code
 * request}, {@code connect}, {@code command}, {@code text}, {@code hang-up}) or waited for ({@code
 * frame}, {@code closing}), or that the host gave somebody a role ({@code appoint}). Its {@code
 * expect} is what the server sent. A later server may add fields to that, and send other frames in
 * between. What differs from run to run is a {@link
 * dev.wardroom.contract.conversation.Placeholder}.
 *
 * <p>The step that shows who fires first names that value as its {@code chance}. If the draw goes
 * the other way, the replay starts again with new players. So a conversation has at most one.
 */
package dev.wardroom.contract.conversation;
