// Naming the class makes it win over Foundation's Timer, even in a file that also imports Foundation. A module cannot
// say this of itself, so the lowest framework that every app imports says it.
@_exported import class RingoRuntime.Timer
