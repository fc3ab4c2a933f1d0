package dev.wardroom.site;

import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.rules.Named;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * The square pictures that are drawn from an uploaded logo. Only its pixels are kept, so nothing
 * else that the file holds is ever served.
 */
public enum Logo implements Named {
  SMALL(192, 0.92),
  LARGE(512, 0.92),
  /** Android may cut an icon down to a circle of four fifths of its width. */
  MASKABLE(512, 0.58);

  private static final int MIN_SIDE = 16;
  private static final int MAX_SIDE = 2048;

  static {
    // With DISPLAY set, as in WSL or over SSH, drawing would otherwise need a window system.
    System.setProperty("java.awt.headless", "true");
  }

  private final int side;
  private final double filled;

  Logo(int side, double filled) {
    this.side = side;
    this.filled = filled;
  }

  /** Decodes a PNG or a JPEG, known by its content, or throws a {@link Problem}. */
  static BufferedImage read(byte[] file) {
    try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext()) {
        throw notAPicture();
      }
      ImageReader reader = readers.next();
      try {
        return decode(reader, in);
      } finally {
        reader.dispose();
      }
    } catch (Problem refusal) {
      throw refusal;
    } catch (IOException | RuntimeException damaged) {
      throw notAPicture();
    }
  }

  private static BufferedImage decode(ImageReader reader, ImageInputStream in) throws IOException {
    if (!reader.getFormatName().matches("(?i)png|jpeg")) {
      throw notAPicture();
    }
    reader.setInput(in, true, true);
    // The size is checked first, because a small file can stand for a huge picture.
    int width = reader.getWidth(0);
    int height = reader.getHeight(0);
    if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE) {
      throw new Problem(
          ErrorCode.BAD_VALUE,
          "picture-size",
          "A logo has {min} to {max} pixels each way, not {width} by {height}.",
          MIN_SIDE,
          MAX_SIDE,
          width,
          height);
    }
    return reader.read(0);
  }

  /** Returns a PNG of the logo on white, for which most logos are made. */
  byte[] draw(BufferedImage logo) {
    double scale = side * filled / Math.max(logo.getWidth(), logo.getHeight());
    int width = Math.max(1, (int) (logo.getWidth() * scale));
    int height = Math.max(1, (int) (logo.getHeight() * scale));
    BufferedImage icon = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = icon.createGraphics();
    graphics.setColor(Color.WHITE);
    graphics.fillRect(0, 0, side, side);
    graphics.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
    graphics.drawImage(logo, (side - width) / 2, (side - height) / 2, width, height, null);
    graphics.dispose();
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
      ImageIO.write(icon, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return png.toByteArray();
  }

  private static Problem notAPicture() {
    return new Problem(
        ErrorCode.BAD_VALUE,
        "not-a-picture",
        "That file is not a picture that can be read. Use a PNG or a JPEG.");
  }
}
