<a:xfrm><a:off x="{{ place.x }}" y="{{ place.y }}"/><a:ext cx="{{ place.cx }}" cy="{{ place.cy }}"/></a:xfrm>
<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>
