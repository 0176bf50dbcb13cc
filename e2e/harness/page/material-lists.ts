import { MatDividerModule } from '@angular/material/divider';
import { MatIconModule } from '@angular/material/icon';
import { MatListModule } from '@angular/material/list';
import { MatPaginatorModule } from '@angular/material/paginator';
import { MatTableModule } from '@angular/material/table';
import { MatTreeModule } from '@angular/material/tree';

export { MatTableDataSource } from '@angular/material/table';
export const MATERIAL_LISTS = [
  ...[MatDividerModule, MatIconModule, MatListModule],
  ...[MatPaginatorModule, MatTableModule, MatTreeModule],
];
