// The service worker of a page that has no other. It handles no request, so it caches nothing.
import { focusGameOnClick, type NotifyingScope } from './notification-click';

focusGameOnClick(self as unknown as NotifyingScope);
