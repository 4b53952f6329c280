// Swift Testing imports this overlay wherever it is imported beside CoreGraphics. It only has to exist.
