/** For tests that need X11, ALSA, a shell or POSIX's rules for files. Elsewhere they are listed as ignored. */
export const testOnLinux = Deno.build.os === "linux" ? Deno.test : Deno.test.ignore;
