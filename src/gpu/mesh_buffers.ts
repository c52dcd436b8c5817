/** The GPU's copies of meshes. One that is in every frame is sent once, however many others come and go. */
import type { Mesh } from "../scene/mesh.ts";

export interface MeshBuffers {
  /** It may be longer than the mesh. */
  bufferOf(mesh: Mesh): GPUBuffer;
  /** Takes back those that this frame did not draw. All of its passes must have been submitted. */
  endFrame(): void;
}

export function createMeshBuffers(device: GPUDevice): MeshBuffers {
  /** Used again, as even a destroyed buffer holds memory until a full garbage collection. */
  const spare: GPUBuffer[] = [];
  let drawn = new Map<Mesh, GPUBuffer>(), drawnBefore = new Map<Mesh, GPUBuffer>();

  function upload(mesh: Mesh): GPUBuffer {
    const size = 2 ** Math.ceil(Math.log2(mesh.byteLength)), usage = GPUBufferUsage.VERTEX | GPUBufferUsage.COPY_DST;
    const index = spare.findIndex((buffer) => buffer.size === size);
    const buffer = index < 0 ? device.createBuffer({ size, usage }) : spare.splice(index, 1)[0];
    device.queue.writeBuffer(buffer, 0, mesh);
    return buffer;
  }

  return {
    bufferOf(mesh): GPUBuffer {
      const buffer = drawn.get(mesh) ?? drawnBefore.get(mesh) ?? upload(mesh);
      drawn.set(mesh, buffer);
      return buffer;
    },
    endFrame(): void {
      for (const [mesh, buffer] of drawnBefore) if (!drawn.has(mesh)) spare.push(buffer);
      [drawnBefore, drawn] = [drawn, new Map()];
    },
  };
}
