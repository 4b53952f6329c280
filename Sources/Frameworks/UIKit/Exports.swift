// As on iOS, importing UIKit brings in every layer below it.
@_exported import QuartzCore
