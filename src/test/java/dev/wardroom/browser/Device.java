package dev.wardroom.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;

enum Device {
  DESKTOP,
  PHONE;

  /** Motion is reduced, so that nothing is measured or clicked in the middle of an animation. */
  Browser.NewContextOptions options() {
    boolean phone = this == PHONE;
    return new Browser.NewContextOptions()
        .setViewportSize(phone ? 360 : 1440, phone ? 720 : 900)
        .setHasTouch(phone)
        .setIsMobile(phone)
        .setColorScheme(phone ? ColorScheme.DARK : ColorScheme.LIGHT)
        .setReducedMotion(ReducedMotion.REDUCE);
  }
}
