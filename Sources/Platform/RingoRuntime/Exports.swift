// Each framework re-exports those beneath it, as on iOS, where URLSession is part of Foundation.
@_exported import Foundation
@_exported import FoundationNetworking
@_exported import RingoScreen
