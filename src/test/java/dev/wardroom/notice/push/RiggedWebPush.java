package dev.wardroom.notice.push;

import com.interaso.webpush.VapidKeys;
import com.interaso.webpush.WebPush;
import java.io.IOException;
import java.io.InputStream;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * A private copy of the library's {@link WebPush}, which takes its salt and its sender's key from
 * the example of RFC 8291. The library offers no way to pass them in, so the two calls that draw
 * them are redirected as the class is loaded. All else is the library's own code.
 */
public final class RiggedWebPush extends ClassLoader {
  private static final Set<String> DRAWS = Set.of("generateSalt", "generateSecp256r1KeyPair");

  private RiggedWebPush() {
    super(RiggedWebPush.class.getClassLoader());
  }

  static byte[] encrypt(byte[] text, byte[] publicKey, byte[] authSecret)
      throws ReflectiveOperationException {
    Class<?> copy = new RiggedWebPush().loadClass(WebPush.class.getName());
    Object push =
        copy.getConstructor(String.class, VapidKeys.class)
            .newInstance("https://play.example.org", VapidKeys.generate());
    return (byte[])
        copy.getMethod("getBody", byte[].class, byte[].class, byte[].class)
            .invoke(push, text, publicKey, authSecret);
  }

  public static byte[] generateSalt(int length) {
    return PushReceiver.bytes("DGv6ra1nlYgDCS1FRnbzlw");
  }

  public static KeyPair generateSecp256r1KeyPair() throws GeneralSecurityException {
    return new KeyPair(
        PushReceiver.publicKey(
            PushReceiver.bytes(
                "BP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A8")),
        PushReceiver.privateKey("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw"));
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!name.startsWith(WebPush.class.getName())) {
      return super.loadClass(name, resolve);
    }
    try (InputStream original = getResourceAsStream(name.replace('.', '/') + ".class")) {
      ClassWriter writer = new ClassWriter(0);
      new ClassReader(original).accept(new Redirection(writer), 0);
      byte[] rigged = writer.toByteArray();
      return defineClass(name, rigged, 0, rigged.length);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }

  private static final class Redirection extends ClassVisitor {
    Redirection(ClassVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public MethodVisitor visitMethod(
        int access, String method, String type, String signature, String[] exceptions) {
      return new MethodVisitor(
          api, super.visitMethod(access, method, type, signature, exceptions)) {
        @Override
        public void visitMethodInsn(
            int opcode, String owner, String name, String descriptor, boolean isInterface) {
          String target = DRAWS.contains(name) ? Type.getInternalName(RiggedWebPush.class) : owner;
          super.visitMethodInsn(opcode, target, name, descriptor, isInterface);
        }
      };
    }
  }
}
