/** The GPU's copies of meshes. One that is in every frame is sent once, however many others come and go. */
import type { Mesh } from "../scene/mesh.ts";

export interface MeshBuffers {
  bufferOf(mesh: Mesh): GPUBuffer;
  /** Frees those that this frame did not draw. All of its passes must have been submitted. */
  endFrame(): void;
}

export function createMeshBuffers(device: GPUDevice): MeshBuffers {
  let drawn = new Map<Mesh, GPUBuffer>(), drawnBefore = new Map<Mesh, GPUBuffer>();

  function upload(mesh: Mesh): GPUBuffer {
    const usage = GPUBufferUsage.VERTEX | GPUBufferUsage.COPY_DST;
    const buffer = device.createBuffer({ size: mesh.byteLength, usage });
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
      for (const [mesh, buffer] of drawnBefore) if (!drawn.has(mesh)) buffer.destroy();
      [drawnBefore, drawn] = [drawn, new Map()];
    },
  };
}
