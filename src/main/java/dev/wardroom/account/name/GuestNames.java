package dev.wardroom.account.name;

import java.util.List;
import java.util.random.RandomGenerator;

/** Readable names for guests, such as {@code BraveOtter42}. */
public final class GuestNames {
  private static final List<String> QUALITIES =
      words(
          "Able Agile Amber Arctic Azure Bold Brave Breezy Bright Brisk Calm Clever Cobalt Coral Daring Deft Eager"
              + " Fair Fleet Gallant Golden Hardy Hearty Jolly Keen Lively Loyal Lucky Merry Misty Nimble Noble"
              + " Plucky Quiet Rapid Salty Silver Steady Stormy Swift");
  private static final List<String> CREATURES =
      words(
          "Albatross Auk Barracuda Beluga Cormorant Crab Dolphin Dugong Eel Fulmar Gannet Gull Halibut Heron"
              + " Herring Kraken Lobster Mackerel Manatee Manta Marlin Narwhal Nautilus Octopus Orca Osprey Otter"
              + " Pelican Penguin Petrel Porpoise Puffin Sailfish Seal Shark Squid Tern Turtle Walrus Whale");

  private GuestNames() {}

  /**
   * Draws a name. Each further attempt adds a digit, so that a crowded server soon finds a free
   * one.
   */
  public static PlayerName draw(RandomGenerator random, int attempt) {
    int least = (int) Math.pow(10, Math.min(attempt + 1, 6));
    return new PlayerName(
        pick(QUALITIES, random) + pick(CREATURES, random) + random.nextInt(least, least * 10));
  }

  private static String pick(List<String> words, RandomGenerator random) {
    return words.get(random.nextInt(words.size()));
  }

  private static List<String> words(String text) {
    return List.of(text.split(" "));
  }
}
