// As on iOS, importing SafariServices brings in UIKit.
@_exported import UIKit
