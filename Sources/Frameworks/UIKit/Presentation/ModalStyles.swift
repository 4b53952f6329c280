/// How a presented controller covers the screen.
public enum UIModalPresentationStyle: Int, Sendable {
    case automatic = -2
    case none = -1
    case fullScreen, pageSheet, formSheet, currentContext, custom, overFullScreen, overCurrentContext, popover

    var isSheet: Bool { self == .automatic || self == .pageSheet || self == .formSheet }
    var staysInContext: Bool { self == .currentContext || self == .overCurrentContext }
}

/// How a controller that covers the whole screen comes and goes.
public enum UIModalTransitionStyle: Int, Sendable {
    case coverVertical, flipHorizontal, crossDissolve, partialCurl
}
