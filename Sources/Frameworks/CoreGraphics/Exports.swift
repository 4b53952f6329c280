@_exported import RingoPixels
@_exported import RingoRuntime
