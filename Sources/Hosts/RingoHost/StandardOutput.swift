@preconcurrency import Glibc

/// Has each line that the app prints written at once, so that none is late, or lost in a crash.
func flushPrintsByLine() {
    setvbuf(stdout, nil, _IOLBF, 0)
}
