Third-party software in Wardroom
================================

Wardroom is distributed with the software below, unchanged, and each part stays under its own licence.
The folder texts/ has the licence and notice files that the libraries carry. For one that carries
none, its address leads to its licence and its source. bom.json lists the libraries in CycloneDX form.

Fonts: Libre Franklin and Big Shoulders Stencil, under the SIL Open Font License 1.1 (font-licence.txt).

The embedded database is PostgreSQL, Copyright (c) The PostgreSQL Global Development Group and The
Regents of the University of California, under the PostgreSQL License:
https://www.postgresql.org/about/licence/
Its build for Linux brings these libraries with it:
  ICU        https://www.unicode.org/license.txt
  libxml2    https://gitlab.gnome.org/GNOME/libxml2
  libxslt    https://gitlab.gnome.org/GNOME/libxslt
  OpenSSL    https://www.openssl.org/source/license-openssl-ssleay.txt
  OSSP uuid  http://www.ossp.org/pkg/lib/uuid/
  XZ Utils   https://tukaani.org/xz/
  zlib       https://zlib.net/zlib_license.html

The container image also has a Java runtime, whose notices are in /opt/java/legal, and Debian's base
system, whose notices are in /usr/share/doc.

Libraries
---------
<#list dependencyMap as entry>
<#assign library = entry.getKey()/>

${library.groupId}:${library.artifactId}:${library.version}
  ${entry.getValue()?join("; ")}
<#if library.url??>
  ${library.url}
</#if>
</#list>
