package dev.wardroom.backup;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.platform.Json;
import dev.wardroom.platform.database.Release;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.codec.digest.DigestUtils;

/** An open backup file whose checksums have been verified. */
public final class BackupFile implements AutoCloseable {
  private static final int MAX_MANIFEST_BYTES = 4 << 20;

  /** Enough for a ZIP's first header, with the name of its entry. */
  private static final int HEAD_BYTES = 64;

  private final String name;
  private final ZipFile zip;
  private final Manifest manifest;

  private BackupFile(String name, ZipFile zip) throws IOException {
    this.name = name;
    this.zip = zip;
    this.manifest = readManifest();
    for (Manifest.Table table : manifest.tables()) {
      try (InputStream rows = rowsOf(table)) {
        if (!DigestUtils.sha256Hex(rows).equals(table.sha256())) {
          throw damaged(name, "the table " + table.name() + " does not match its checksum");
        }
      }
    }
  }

  /**
   * Opens the file, and refuses it if it is truncated, damaged or not a backup.
   *
   * @param name what error messages call the file
   */
  public static BackupFile open(Path path, String name) throws IOException {
    boolean hasBackupHeader = hasBackupHeader(path);
    ZipFile zip;
    try {
      zip = new ZipFile(path.toFile());
    } catch (ZipException | EOFException e) {
      throw hasBackupHeader ? damaged(name, "its end is missing or unreadable") : notABackup(name);
    }
    try {
      if (!hasBackupHeader && zip.getEntry(Manifest.ENTRY) == null) {
        throw notABackup(name);
      }
      return new BackupFile(name, zip);
    } catch (ZipException | EOFException | JacksonException e) {
      zip.close();
      throw damaged(name, "part of it is unreadable");
    } catch (IOException | RuntimeException e) {
      zip.close();
      throw e;
    }
  }

  public Manifest manifest() {
    return manifest;
  }

  /** Refuses a backup that was made by a newer release. */
  public void checkNotNewer() {
    if (manifest.release().isNewerThan(Release.current())) {
      throw new BackupException(
          "%s is from a newer Wardroom (%s; this is %s). Use that release or a later one."
              .formatted(name, manifest.release(), Release.current()));
    }
  }

  InputStream rowsOf(Manifest.Table table) throws IOException {
    return zip.getInputStream(entry(Manifest.entryOf(table.name())));
  }

  private Manifest readManifest() throws IOException {
    ZipEntry entry = entry(Manifest.ENTRY);
    byte[] json;
    try (InputStream in = zip.getInputStream(entry)) {
      json = in.readNBytes(MAX_MANIFEST_BYTES);
    }
    // ZipFile does not verify an entry's CRC itself.
    CRC32 checksum = new CRC32();
    checksum.update(json);
    if (checksum.getValue() != entry.getCrc()) {
      throw damaged(name, "its manifest does not match its checksum");
    }
    JsonNode format = Json.mapper().readTree(json).path("format");
    if (format.asInt() > Manifest.FORMAT) {
      throw new BackupException(
          "%s is from a newer Wardroom (backup format %s; this one reads %s). Use a later release."
              .formatted(name, format.asInt(), Manifest.FORMAT));
    }
    return Json.mapper()
        .readerFor(Manifest.class)
        .with(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
        .with(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
        .readValue(json);
  }

  private ZipEntry entry(String path) {
    ZipEntry entry = zip.getEntry(path);
    if (entry == null) {
      throw damaged(name, "it has no " + path);
    }
    return entry;
  }

  private static boolean hasBackupHeader(Path path) throws IOException {
    try (InputStream in = Files.newInputStream(path)) {
      String head = new String(in.readNBytes(HEAD_BYTES), StandardCharsets.ISO_8859_1);
      return head.startsWith("PK") && head.contains(Manifest.FOLDER);
    }
  }

  private static BackupException notABackup(String name) {
    return new BackupException(name + " is not a file that \"wardroom backup\" made.");
  }

  private static BackupException damaged(String name, String how) {
    return new BackupException(name + " is damaged or cut short: " + how + ". Use another copy.");
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }
}
