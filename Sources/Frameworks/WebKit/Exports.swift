// As on iOS, importing WebKit brings in UIKit.
@_exported import UIKit
