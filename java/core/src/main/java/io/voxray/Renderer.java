package io.voxray;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Draws scenes on one device.
 *
 * <pre>{@code
 * try (Renderer renderer = Renderer.open();
 *     Volume ct = renderer.upload(Voxels.of(grid, VoxelType.INT16, hounsfield));
 *     Frame frame = renderer.newFrame(1920, 1080)) {
 *   Scene scene = Scene.of(Layer.of(ct));
 *   renderer.render(scene, Camera.framing(scene).orbit(30, 10), frame);
 *   BufferedImage image = frame.toImage();
 * }
 * }</pre>
 *
 * <p>Any thread may make any call, and renders from several threads run side by side. Volumes and
 * frames are closed on their own, before or after their renderer.
 *
 * <p>Every call that reaches the device may throw {@link OutOfDeviceMemoryException}, after which
 * the renderer still works, or {@link DeviceLostException}, after which no GPU does.
 */
public final class Renderer implements AutoCloseable {
  private final Device device;
  private final Optional<String> fallbackReason;
  private final Handle handle;

  private Renderer(Device device, List<String> passedOver) {
    this.device = device;
    fallbackReason =
        passedOver.isEmpty() ? Optional.empty() : Optional.of(String.join("; ", passedOver));
    handle = new Handle(device, "renderer", Native.openDevice(device.index));
  }

  /** Opens the fastest GPU that works, or else the CPU; {@link #fallbackReason()} then says why. */
  public static Renderer open() {
    return openFirst(Device.all());
  }

  /**
   * Opens the fastest working device of one kind.
   *
   * @throws DeviceUnavailableException with the reason, if there is none
   */
  public static Renderer open(Backend backend) {
    return openFirst(
        Device.all().stream().filter(device -> backend.equals(device.backend())).toList());
  }

  /**
   * Opens one of {@link Device#all()}.
   *
   * @throws DeviceUnavailableException with the reason, if it cannot be used
   */
  public static Renderer open(Device device) {
    return openFirst(List.of(device));
  }

  private static Renderer openFirst(List<Device> devices) {
    List<String> problems = new ArrayList<>();
    for (Device device : devices) {
      try {
        return new Renderer(device, problems);
      } catch (VoxrayException e) {
        problems.add(e.getMessage());
      }
    }
    throw new DeviceUnavailableException(String.join("; ", problems));
  }

  /** Returns the device that draws. */
  public Device device() {
    return device;
  }

  /** Returns why faster devices were passed over, or nothing if none was. */
  public Optional<String> fallbackReason() {
    return fallbackReason;
  }

  /**
   * Copies voxels to the device. When this returns, the source is no longer in use.
   *
   * @throws java.io.UncheckedIOException if the source cannot be read
   */
  public Volume upload(VoxelSource source) {
    handle.checkOpen();
    return Volume.upload(device, source);
  }

  /** Sums blobs into a new volume of floats on the device, with no upload of voxels. */
  public Volume compute(Grid grid, Blobs blobs) {
    handle.checkOpen();
    return Volume.compute(device, grid, blobs);
  }

  /** Returns a frame to render into. */
  public Frame newFrame(int width, int height) {
    handle.checkOpen();
    return new Frame(device, width, height);
  }

  /**
   * Draws a scene into a frame, and returns when its pixels can be read.
   *
   * @throws IllegalStateException if another render into the frame is under way, or if the
   *     renderer, the volume or the frame is closed
   */
  public void render(Scene scene, Camera camera, Frame frame) {
    Drawing drawing = new Drawing(handle, scene, camera, frame.width(), frame.height());
    frame.begin(scene).run(drawing);
  }

  /** Draws a scene into memory of your own, at the cost of one copy. */
  public void render(Scene scene, Camera camera, Pixels target) {
    Drawing drawing = new Drawing(handle, scene, camera, target.width, target.height);
    try (BufferPool.Loan picture =
        device.pictures.borrow(target.width * target.height * Integer.BYTES)) {
      // Nothing can cancel a render into a borrowed buffer.
      drawing.into(picture.id);
      target.copyFrom(picture.id, scene.background().isPresent());
    }
  }

  /** Draws a scene into a new image of {@code TYPE_INT_ARGB_PRE}. */
  public BufferedImage render(Scene scene, Camera camera, int width, int height) {
    BufferedImage image = Pixels.newImage(width, height);
    render(scene, camera, Pixels.of(image));
    return image;
  }

  /**
   * Returns a camera that faces as the given one does, and in which what is visible fills the
   * picture. It draws two small trial pictures to find out. Unlike {@link Camera#fit}, it leaves no
   * room for an orbit.
   *
   * @param aspect the image's width over its height
   */
  public Camera closeUp(Scene scene, Camera camera, double aspect) {
    return CloseUp.of(this, scene, camera.fit(scene, aspect), aspect);
  }

  /**
   * Starts to draw a scene into a frame, whose accessors refuse until it is complete. Renders into
   * different frames overlap, and may finish in any order.
   *
   * <p>Cancelling the future, or letting it time out, stops the work within about 100 ms. The frame
   * can take another render at once. Keep the renderer, the volume and the frame open until the
   * future is done, or it may fail with {@link IllegalStateException}.
   *
   * @return the frame, once its pixels can be read
   */
  public CompletableFuture<Frame> renderAsync(Scene scene, Camera camera, Frame frame) {
    Drawing drawing = new Drawing(handle, scene, camera, frame.width(), frame.height());
    return AsyncRender.start(drawing, scene, frame);
  }

  /** Closes the renderer. Calls that are under way finish. A second call does nothing. */
  @Override
  public void close() {
    handle.close();
  }
}
