// Swift Testing imports this overlay wherever it is imported beside UIKit. It only has to exist.
